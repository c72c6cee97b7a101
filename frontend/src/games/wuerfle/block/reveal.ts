// These scroll the block alone, as `scrollIntoView` would also chase one that is still sliding in.

/** Brings a cell's column into sight, beside the boxes' names. */
export function revealColumn(cell: HTMLElement | null | undefined): void {
  const paper = cell?.closest('div');
  if (cell && paper) paper.scrollLeft = cell.offsetLeft + cell.offsetWidth - paper.clientWidth;
}

export function revealHinted(around: Element): void {
  const cell = around.querySelector('.hinted')?.closest('td');
  const paper = cell?.closest('div');
  if (cell && paper) paper.scrollTop = cell.offsetTop - paper.clientHeight / 3;
  revealColumn(cell);
}
