// A drawer that takes pasted text. The text stays in the address, read or not.

import type { ComponentChildren, VNode } from "preact";

import type { Paste } from "../engine/questions.ts";
import type { Watch } from "../engine/workers.ts";
import type { PartProps } from "../state/history.ts";
import { faultOf, useJob } from "../state/job.ts";
import { sentence } from "../words.ts";
import { Button, Drawer, Select, TextField } from "./controls.tsx";
import { Notes } from "./Picture.tsx";
import { Progress } from "./Progress.tsx";

interface PasteBoxProps extends PartProps {
  title: string;
  label: string;
  example: string;
  formats: string[];
  /** Reads the text onto the board, and gives any warnings. */
  read: (paste: Paste, watch: Watch) => Promise<string[]>;
  /** Further options. */
  children?: ComponentChildren;
}

export function PasteBox(props: PasteBoxProps): VNode {
  const { fields, change } = props;
  const paste = { text: fields.text ?? "", format: fields.format ?? "" };
  const reading = useJob<string[]>(paste);
  return (
    <Drawer title={props.title} isInUse={paste.text !== ""}>
      <TextField
        label={props.label}
        example={props.example}
        rows={5}
        value={paste.text}
        fault={faultOf(reading)?.message}
        onInput={(text) => change({ text: text || undefined }, "edit")}
      />
      <div class="row">
        <Select
          label="Format"
          blank="automatic"
          value={paste.format}
          options={props.formats}
          onChange={(format) => change({ format: format || undefined }, "edit")}
        />
        {props.children}
        <Button onClick={() => reading.start((watch) => props.read(paste, watch))}>
          Put it on the board
        </Button>
      </div>
      <Progress job={reading} doing="Reading" hidesFault />
      <output>
        {reading.value && <Notes notes={["The text was read.", ...reading.value.map(sentence)]} />}
      </output>
    </Drawer>
  );
}
