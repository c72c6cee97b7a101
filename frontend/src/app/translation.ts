// A browser that translates the page swaps its text nodes for others. Svelte goes on writing to
// the old ones, and finds the ends of its blocks by them. So the old ones are put back: the page
// stays true, and the browser translates each new text in its turn.

/** What a translator took out of one element, and what it put in. */
interface Swap {
  parent: Node;
  changes: MutationRecord[];
  texts: Map<Text, string>;
  standIns: ChildNode[];
}

/** By each of their texts and stand-ins. */
const swaps = new WeakMap<Node, Swap>();
const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;
const isFont = (node: Node): boolean => node.nodeName === 'FONT';

/** Last removal first, so that each finds the neighbours that it had. */
function putBack({ parent, changes, texts }: Swap): void {
  for (const { removedNodes, previousSibling, nextSibling } of [...changes].reverse()) {
    const back = [...removedNodes].filter((node) => texts.has(node as Text) && !node.parentNode);
    if (nextSibling?.parentNode === parent) (nextSibling as ChildNode).before(...back);
    else if (previousSibling?.parentNode === parent) (previousSibling as ChildNode).after(...back);
    else (parent as Element).append(...back);
  }
}

/** Drops a translation that is out of date. The texts in `written` have new words already. */
function undo(swap: Swap, written: Set<Node>): void {
  putBack(swap);
  for (const node of [...swap.texts.keys(), ...swap.standIns]) swaps.delete(node);
  for (const node of swap.standIns) node.remove();
  for (const [text, words] of swap.texts) if (!written.has(text)) text.data = words;
}

function adopt(swap: Swap, standIns: ChildNode[]): void {
  for (const node of swap.standIns) swaps.delete(node);
  for (const node of (swap.standIns = standIns)) swaps.set(node, swap);
}

function addedTo(parent: Node, records: MutationRecord[]): ChildNode[] {
  return records
    .flatMap(({ addedNodes }) => [...addedNodes] as ChildNode[])
    .filter((node) => node.parentNode === parent && (isText(node) || isFont(node)));
}

function swapsIn(records: MutationRecord[]): Swap[] {
  const byParent = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    if (!byParent.has(record.target)) byParent.set(record.target, []);
    byParent.get(record.target)!.push(record);
  }
  return [...byParent].flatMap(([parent, changes]) => {
    const gone = changes
      .flatMap(({ removedNodes }) => [...removedNodes].filter(isText))
      .filter((text) => !text.parentNode);
    const standIns = gone.length ? addedTo(parent, changes) : [];
    const texts = new Map(gone.map((text) => [text, text.data]));
    return standIns.length ? { parent, changes, texts, standIns } : [];
  });
}

export function surviveTranslation(): void {
  const observer = new MutationObserver((records) => {
    const written = new Set(records.flatMap((r) => (r.type === 'characterData' ? r.target : [])));
    const removed = records.flatMap(({ removedNodes }) => [...removedNodes]);
    for (const node of [...written, ...removed.filter(isText), ...removed]) {
      const swap = swaps.get(node);
      if (!swap) continue;
      // The translator may swap its own nodes again, as for "Show original".
      const next = swap.texts.has(node as Text) ? [] : addedTo(swap.parent, records);
      if (next.length) adopt(swap, [...swap.standIns.filter((old) => old.parentNode), ...next]);
      else undo(swap, written);
    }
    for (const swap of swapsIn(records)) {
      // Svelte too swaps text for text, but never writes to the old one again. Only a <font> is
      // surely a translator's. Its texts go back at once, empty, to mark the ends of blocks.
      if (swap.standIns.some(isFont)) {
        putBack(swap);
        swap.changes = [];
        for (const text of swap.texts.keys()) text.data = '';
        adopt(swap, swap.standIns);
      }
      for (const text of swap.texts.keys()) {
        swaps.set(text, swap);
        observer.observe(text, { characterData: true });
      }
    }
    // What was changed here needs no answer.
    observer.takeRecords();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
