import "./statements.css";
import "./folded.css";
import "./listings.css";
import "./formal.css";
import "./previews";

// Without this script, Cite leads to the citation on the tag's own page, and Embed to the board.
document.addEventListener("click", async (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[data-cite], a[data-embed]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { embed, cite: id = "", title = "", version = "", url = "" } = link.dataset;
  try {
    const { openCitation, openEmbedding } = await import("./cite");
    if (embed !== undefined) openEmbedding(embed, link.hash);
    else openCitation({ id, title, version, url: new URL(url, location.href).href });
  } catch {
    location.href = link.href;
  }
});

// An address whose content has moved to another page leads on to it.
function followSignpost() {
  const signpost = document.getElementById(location.hash.slice(1));
  if (signpost?.matches("a.moved")) location.replace((signpost as HTMLAnchorElement).href);
}
followSignpost();
addEventListener("hashchange", followSignpost);

// Only a formula that has to be scrolled is worth a stop of the Tab key.
const widths = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const formula = target as HTMLElement;
    formula.tabIndex = formula.scrollWidth > formula.clientWidth ? 0 : -1;
  }
});
function watchFormulas() {
  for (const formula of document.querySelectorAll(".formula")) widths.observe(formula);
}
void document.fonts.ready.then(watchFormulas);
