// The small controls that every part uses.

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import { sentence } from "../words.ts";
import { revealResult } from "./reveal.ts";

interface ButtonProps {
  onClick: () => void;
  children: ComponentChildren;
  isMain?: boolean;
  isOff?: boolean;
  isPressed?: boolean;
  /** For a button that shows only a sign. */
  label?: string;
  /** What the pointer shows over it. */
  tip?: string;
}

/** Unlike `disabled`, `isOff` leaves the keyboard's focus where it is. */
export function Button(props: ButtonProps): VNode {
  const { onClick, children, isMain, isOff, isPressed, label, tip } = props;
  return (
    <button
      type="button"
      class={isMain ? "main" : undefined}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      aria-label={label}
      title={tip ?? label}
      onClick={() => isOff || onClick()}
    >
      {children}
    </button>
  );
}

interface FileButtonProps {
  label: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, onFile }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = (own: HTMLInputElement): void => {
    if (own.files?.[0]) onFile(own.files[0]);
    // Otherwise the same file could not be chosen twice.
    own.value = "";
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

export interface Option {
  value: string;
  label: string;
  icon?: VNode;
  /** Whether the icon says enough. */
  isBare?: boolean;
}

interface ChoiceProps {
  label: string;
  value: string;
  options: Option[];
  onChange: (value: string) => void;
}

export function Choice({ label, value, options, onChange }: ChoiceProps): VNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} class="choice">
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            aria-label={option.label}
            title={option.label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span class={option.isBare ? "face bare" : "face"}>
            {option.icon}
            {!option.isBare && option.label}
          </span>
        </label>
      ))}
    </div>
  );
}

interface SelectProps {
  label: string;
  value: string;
  options: string[];
  /** What to call the option that says nothing, if there is one. */
  blank?: string;
  onChange: (value: string) => void;
}

export function Select({ label, value, options, blank, onChange }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="select">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {blank && <option value="">{blank}</option>}
        {[...new Set([...options, value])].filter(Boolean).map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </div>
  );
}

interface TickProps {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Tick({ label, isOn, onChange }: TickProps): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={() => onChange(!isOn)} /> {label}
    </label>
  );
}

export function Fault({ message, id }: { message?: string | null; id?: string }): VNode {
  return (
    <p id={id} class="fault" role="alert">
      {message && sentence(message)}
    </p>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  /** The id of the `Fault` that is about this field. It stands where it moves no control. */
  faultId?: string;
  /** Whether a dialog starts here, with the text selected. */
  takesFocus?: boolean;
  example?: string;
  /** Enter, in a field of one line. */
  onEnter?: () => void;
  /** Without these, it is one line. */
  rows?: number;
}

export function TextField(props: TextFieldProps): VNode {
  const { label, value, onInput, faultId, takesFocus, example, onEnter, rows } = props;
  const id = useId();
  useLayoutEffect(() => {
    if (takesFocus) (document.getElementById(id) as HTMLTextAreaElement).select();
  }, [id, takesFocus]);
  const shared = {
    id,
    value,
    placeholder: example,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
    autofocus: takesFocus,
    "aria-invalid": Boolean(faultId),
    "aria-describedby": faultId,
    onInput: ({ target }: Event) => onInput((target as HTMLInputElement).value),
    onKeyDown: ({ key }: KeyboardEvent) => key === "Enter" && onEnter?.(),
  } as const;
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} wrap="off" {...shared} /> : <input type="text" {...shared} />}
    </div>
  );
}

interface DrawerProps {
  title: string;
  /** Whether it holds something that should be seen. The reader may still close it. */
  isInUse: boolean;
  children: ComponentChildren;
}

export function Drawer({ title, isInUse, children }: DrawerProps): VNode {
  const [isOpen, setIsOpen] = useState<boolean>();
  return (
    <details open={isOpen ?? isInUse} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

interface ExamplesProps<T> {
  examples: Record<string, T>;
  onChoose: (example: T) => void;
}

export function Examples<T>({ examples, onChoose }: ExamplesProps<T>): VNode {
  const choose = (example: T): void => {
    onChoose(example);
    revealResult();
  };
  return (
    <section class="examples">
      <h2>Examples</h2>
      <div class="row">
        {Object.entries(examples).map(([name, example]) => (
          <Button key={name} onClick={() => choose(example)}>
            {name}
          </Button>
        ))}
      </div>
    </section>
  );
}
