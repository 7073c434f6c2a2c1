// A board as the address holds it: a character a square, with `/` between the rows.

export const FREE = ".";
export const BLOCKED = "x";

export function filled(rows: number, columns: number, cell: string = FREE): string {
  return Array.from({ length: rows }, () => cell.repeat(columns)).join("/");
}

export function sidesOf(grid: string): [rows: number, columns: number] {
  const rows = grid.split("/");
  return [rows.length, rows[0]?.length ?? 0];
}

const placeOf = (grid: string, square: number): number =>
  square + Math.floor(square / sidesOf(grid)[1]);

export function cellAt(grid: string, square: number): string {
  return grid.charAt(placeOf(grid, square));
}

export function withCells(grid: string, squares: number[], cell: string): string {
  const cells = grid.split("");
  for (const square of squares) cells[placeOf(grid, square)] = cell;
  return cells.join("");
}

/** Puts `cell` on the square, or takes it away if it is there. */
export function toggled(grid: string, square: number, cell: string): string {
  return withCells(grid, [square], cellAt(grid, square) === cell ? FREE : cell);
}

/** Keeps the top left corner. */
export function resized(grid: string, rows: number, columns: number, cell: string = FREE): string {
  const old = grid.split("/");
  const row = (_: unknown, index: number): string =>
    (old[index] ?? "").slice(0, columns).padEnd(columns, cell);
  return Array.from({ length: rows }, row).join("/");
}

export function isBlank(grid: string): boolean {
  return /^[./]*$/.test(grid);
}

/** A grid of marks as it is stored, where a blank one is an empty text. */
export function unlessBlank(grid: string): string {
  return isBlank(grid) ? "" : grid;
}
