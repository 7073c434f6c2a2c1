// An answer of the library, or its reason for giving none.

export class Refusal extends Error {
  /** The field at fault, where a question has several. */
  readonly field: string | null;

  constructor(message: string, field: string | null = null) {
    super(message);
    this.field = field;
  }
}

type Reply<T> = { answer: T } | { refusal: { message: string; field: string | null } };

export function opened<T>(json: string): T | Refusal {
  const reply: Reply<T> = JSON.parse(json);
  return "answer" in reply ? reply.answer : new Refusal(reply.refusal.message, reply.refusal.field);
}

/** The library gave up in a way that it has no words for. */
export function crash(cause: unknown): Refusal {
  return new Refusal(
    `there is no answer: the browser ran out of memory, or this is a bug (${String(cause)})`,
  );
}
