import { render } from "preact";

import { App } from "./App.tsx";
import { loadLibrary } from "./engine/library.ts";
import { keepFocusWithin } from "./ui/focus.ts";

const page = document.getElementById("page") ?? document.body;

const failure = (cause: unknown): void =>
  render(
    <p class="failure">
      The playground needs WebAssembly with SIMD, as browsers have had since 2023. This one said:{" "}
      {String(cause)}
    </p>,
    page,
  );

keepFocusWithin(page);
loadLibrary().then(() => render(<App />, page), failure);
