// The frame around the four parts.

import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { basics } from "./engine/library.ts";
import { Captures } from "./parts/captures/Captures.tsx";
import { Check } from "./parts/check/Check.tsx";
import { linkFields, Puzzles } from "./parts/puzzles/Puzzles.tsx";
import { Queens } from "./parts/queens/Queens.tsx";
import { addressOf, type Part, PARTS, type Place } from "./state/address.ts";
import { change, go, type PartProps, usePlace } from "./state/history.ts";
import { whereLeft } from "./state/places.ts";
import { CopyLink } from "./ui/CopyLink.tsx";
import { PieceIcon } from "./ui/Picture.tsx";
import { capitalised } from "./words.ts";

const VIEWS: Record<Part, (props: PartProps) => VNode> = {
  queens: Queens,
  captures: Captures,
  puzzles: Puzzles,
  check: Check,
};

/** Only the current tab has a place that is `shown`. */
function Tab({ part, shown }: { part: Part; shown: Place | null }): VNode {
  // Another part's place comes from storage, and may hold a long text.
  const address = useMemo(() => addressOf(shown ?? whereLeft(part)), [part, shown]);
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(whereLeft(part));
  };
  return (
    <a href={address} aria-current={!!shown && "page"} onClick={open}>
      {capitalised(part)}
    </a>
  );
}

/** What a link passes on. The text of the last paste stays here. */
function shared({ part, fields }: Place): Place {
  return { part, fields: part === "puzzles" ? linkFields(fields) : { ...fields, text: undefined } };
}

export function App(): VNode {
  const place = usePlace();
  const View = VIEWS[place.part];
  useEffect(() => {
    document.title = `${capitalised(place.part)} · queenside`;
  }, [place.part]);
  return (
    <>
      <svg
        class="definitions"
        aria-hidden="true"
        dangerouslySetInnerHTML={{ __html: `<defs>${basics.definitions}</defs>` }}
      />
      <header class="top">
        <span class="brand">
          <PieceIcon name="queen" side="emblem" /> queenside
        </span>
        <nav aria-label="Parts">
          {PARTS.map((part) => (
            <Tab key={part} part={part} shown={part === place.part ? place : null} />
          ))}
        </nav>
        <CopyLink label="Copy link" place={() => shared(place)} />
      </header>
      {place.fields.cut && <p class="notice">This link lacks a text that was too long.</p>}
      <View fields={place.fields} change={change} />
      <footer data-simd={basics.simd}>
        queenside {basics.version}. Every answer is exact, and is worked out on your own device.
      </footer>
    </>
  );
}
