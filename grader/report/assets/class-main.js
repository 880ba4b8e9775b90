// @ts-check
// Draws the class report, and joins its search box and filters to the grid.

/**
 * Folds letter case and accents, so that "muller" finds "Müller".
 * @param {string} text
 */
function fold(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function main() {
  const grid = new Grid();
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  const filter = /** @type {HTMLSelectElement} */ (byId("filter"));
  const chip = byId("selection");

  /** @type {Group[]} */
  const groups = [{ label: words.everyone, has: () => true }];
  for (const key of ["graded", "missing", "invalid", "error", "late", "repaired", "overridden", "identical"]) {
    /** @param {Row} row */
    const has = (row) => row.standing === key || row.flags.includes(key);
    if (rows.some(has)) groups.push({ label: words[key], has });
  }
  filter.append(...groups.map(({ label, has }) => new Option(`${label} (${rows.filter(has).length})`)));

  /** @type {Group | undefined} The bar or the cause that was clicked. */
  let selection;
  const refresh = () => {
    const terms = fold(search.value).split(/\s+/);
    grid.show((row) => {
      const text = fold(`${row.name} ${row.id}`);
      return groups[filter.selectedIndex].has(row) && (selection?.has(row) ?? true) && terms.every((term) => text.includes(term));
    });
  };
  /** @param {Group} [group] */
  const select = (group) => {
    selection = group;
    Object.assign(chip, { hidden: !group, textContent: group?.label, title: words.clear });
    refresh();
    (group ? chip : search).focus();
  };
  search.oninput = filter.onchange = refresh;
  chip.onclick = () => select();

  const dialog = /** @type {HTMLDialogElement} */ (byId("details"));
  dialog.onclick = (event) => {
    if (event.target === dialog && event.clientX < dialog.getBoundingClientRect().left) dialog.close();
  };

  drawFigures();
  drawDistribution(select);
  drawCauses(select);
}

main();
