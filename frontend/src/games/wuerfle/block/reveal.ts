// These scroll the block alone, as `scrollIntoView` would also chase one that is still sliding in.

/** Brings a cell's column into sight, beside the boxes' names. */
export function revealColumn(cell: HTMLElement | null | undefined): void {
  const paper = cell?.closest('div');
  if (cell && paper) paper.scrollLeft = cell.offsetLeft + cell.offsetWidth - paper.clientWidth;
}

/** Brings the box that a hint marks, or the one that is picked, into sight. */
export function revealBox(around: Element, which: 'hinted' | 'picked'): void {
  const selector = which === 'hinted' ? '.hinted' : '[aria-pressed="true"]';
  const cell = around.querySelector(selector)?.closest('td');
  const paper = cell?.closest('div');
  if (cell && paper) paper.scrollTop = cell.offsetTop - paper.clientHeight / 3;
  revealColumn(cell);
}
