/** Scrolls the block alone, as `scrollIntoView` would also chase a block that is still sliding in. */
export function revealHinted(around: Element): void {
  const cell = around.querySelector('.hinted')?.closest('td');
  const paper = cell?.closest('div');
  if (cell && paper) paper.scrollTop = cell.offsetTop - paper.clientHeight / 3;
}
