// Numbers and the library's messages, as the page writes them.

export function inThousands(count: string | number): string {
  return BigInt(count).toLocaleString("en");
}

export function counted(count: string | number, noun: string): string {
  return `${inThousands(count)} ${noun}${String(count) === "1" ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(message: string): string {
  return capitalised(message.endsWith(".") ? message : `${message}.`);
}

export function range(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}
