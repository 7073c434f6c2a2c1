// The button Paste and its dialog, which takes a text or a file.
//
// The field `paste` is `open` while the dialog waits, and `read` until its text is on the board. So a
// text that was refused is refused again after a reload.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { isPicture, type Pixels, pixelsOf, textOf } from "../engine/files.ts";
import type { Paste as PastedText } from "../engine/questions.ts";
import type { Watch } from "../engine/workers.ts";
import { type Fields, isOn, placeOf } from "../state/address.ts";
import { go, type PartProps, remark } from "../state/history.ts";
import { faultOf, useJob } from "../state/job.ts";
import { whereLeft } from "../state/places.ts";
import { Button, Fault, FileButton, Select, TextField } from "./controls.tsx";
import { Dialog } from "./Dialog.tsx";
import { useIncoming } from "./incoming.ts";
import { Progress } from "./Progress.tsx";
import { revealResult } from "./reveal.ts";

/** The fields that put a paste on the board, and what to say of it. */
export interface Pasted {
  fields: Fields;
  warnings: string[];
}

interface PasteProps extends PartProps {
  title: string;
  label: string;
  example: string;
  formats: string[];
  read: (paste: PastedText, watch: Watch) => Promise<Pasted>;
  readPixels?: (pixels: Pixels, watch: Watch) => Promise<Pasted>;
  /** Further options. */
  children?: ComponentChildren;
}

/** The options of one paste would spoil the next. */
const NO_OPTIONS: Fields = { format: undefined, textStars: undefined };

/** The time tells a file from the same one chosen again. */
interface Chosen {
  file: File;
  at: number;
}

/** A screenshot on its way from another part to Puzzles. */
let handedOver: Chosen | undefined;

function handOver(file: File): void {
  handedOver = { file, at: Date.now() };
  const { fields } = whereLeft("puzzles");
  go({ part: "puzzles", fields: { ...fields, paste: "open" } });
}

function takeHandedOver(): Chosen | undefined {
  const chosen = handedOver;
  handedOver = undefined;
  return chosen;
}

export function Paste(props: PasteProps): VNode {
  const { fields, change, title, readPixels } = props;
  const { text = "", format = "", textStars } = fields;
  const [chosen, setChosen] = useState(takeHandedOver);
  const isOpen = isOn(fields.paste);
  const file = isOpen ? chosen?.file : undefined;

  const set = (paste: string | undefined, more?: Fields): void => {
    setChosen(undefined);
    change({ ...more, paste }, "edit");
  };
  const type = (typed: string, paste: string): void => {
    change({ text: typed || undefined }, "typing");
    set(paste);
  };
  const takeFile = (own: File): void => {
    const isOurs = readPixels || !isPicture(own);
    set(isOurs ? "open" : undefined);
    if (isOurs) setChosen({ file: own, at: Date.now() });
    else handOver(own);
  };
  const takeText = (pasted: string): void => {
    const link = /^\S*(#\S+)$/.exec(pasted.trim())?.[1];
    if (!link || !placeOf(link)) return type(pasted, "read");
    set(undefined);
    location.hash = link;
  };
  useIncoming(takeText, takeFile);

  const read = async (watch: Watch): Promise<Pasted> => {
    if (readPixels && file && isPicture(file)) return readPixels(await pixelsOf(file), watch);
    return props.read({ text: file ? await textOf(file) : text, format }, watch);
  };
  const putOnBoard = async (watch: Watch): Promise<void> => {
    const pasted = await read(watch);
    set(undefined, NO_OPTIONS);
    change(pasted.fields);
    remark(pasted.warnings);
    revealResult();
  };
  const isWanted = fields.paste === "read" || !!file;
  const reading = useJob([text, format, textStars, chosen?.at], isWanted && putOnBoard);
  const close = (): void => set(undefined, NO_OPTIONS);
  const fault = faultOf(reading)?.message;

  return (
    <>
      <Button onClick={() => set("open")}>Paste</Button>
      {isOpen && (
        <Dialog label={title} kind="form" onClose={close}>
          <div class="stack">
            <div class="title">
              <h2>{title}</h2>
              <Button onClick={close}>Close</Button>
            </div>
            <TextField
              label={props.label}
              example={props.example}
              rows={5}
              takesFocus
              value={text}
              faultId={fault && !file ? "paste-fault" : undefined}
              onInput={(typed) => type(typed, "open")}
            />
            <div class="row">
              <Select
                label="Format"
                blank="automatic"
                value={format}
                options={props.formats}
                onChange={(own) => change({ format: own || undefined }, "edit")}
              />
              {props.children}
            </div>
            <div class="row">
              <Button isMain onClick={() => (file ? takeFile(file) : takeText(text))}>
                Put it on the board
              </Button>
              <FileButton
                label={`Choose a ${readPixels ? "screenshot" : "file"}`}
                onFile={takeFile}
              />
            </div>
            <Progress job={reading} doing="Reading" hidesFault />
            <Fault id="paste-fault" message={fault && file ? `“${file.name}”: ${fault}` : fault} />
            <p class="aside">You can also paste, or drop a file, anywhere on the page.</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
