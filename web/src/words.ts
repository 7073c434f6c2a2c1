// Numbers and the library's messages, as the page writes them.

export function inThousands(count: string | number): string {
  return BigInt(count).toLocaleString("en");
}

function raised(digits: string): string {
  return digits.replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");
}

/** A text with each number such as 2.35e17 as 2.35 × 10¹⁷. */
export function withPowers(text: string): string {
  return text.replace(/(?<=\d)e(-?\d+)/g, (_, power: string) => `\u00a0×\u00a010${raised(power)}`);
}

export function counted(count: string | number, noun: string): string {
  return `${inThousands(count)} ${noun}${String(count) === "1" ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message of the library's, which quotes as a terminal does. */
export function sentence(message: string): string {
  const quoted = message.replace(/`([^`]+)`/g, "“$1”");
  return capitalised(quoted.endsWith(".") ? quoted : `${quoted}.`);
}

export function range(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

/** "0:07", "12:30", "1:02:03". */
export function onAClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}
