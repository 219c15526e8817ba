// The lesson's deck. `crates/site/src/deck.rs` writes its slides, and this shows either them or their notes.

import { showNotes } from "./notes.js";
import { readPlace } from "./place.js";
import { showSlides } from "./slides.js";

customElements.define(
  "plainsight-deck",
  class extends HTMLElement {
    #showing = new AbortController();

    connectedCallback() {
      this.#showing = new AbortController();
      const { isNotes } = readPlace();
      this.classList.toggle("as-notes", isNotes);
      const show = isNotes ? showNotes : showSlides;
      show(this, [...this.querySelectorAll("section")], this.#showing.signal);
    }

    disconnectedCallback() {
      this.#showing.abort();
    }
  },
);
