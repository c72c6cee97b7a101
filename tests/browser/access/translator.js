// Imitates a translating browser: each text gives way to a copy in «», also one that comes later.
// `kind` is 'font' for Chrome's way, which joins neighbouring texts, or 'text' for a bare node.
window.translatePage = (kind) => {
  const isText = (node) => node?.nodeType === Node.TEXT_NODE;
  const due = (text) =>
    text.parentElement?.translate && /\p{L}/u.test(text.data) && !text.data.startsWith('«');

  function swap(text) {
    const run = [text];
    while (kind === 'font' && isText(run.at(-1).nextSibling)) run.push(run.at(-1).nextSibling);
    const copy = new Text(`«${run.map(({ data }) => data).join('')}»`);
    const font = document.createElement('font');
    if (kind === 'font') font.append(copy);
    text.before(kind === 'font' ? font : copy);
    for (const old of run) old.remove();
  }

  function pass() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) if (due(text)) swap(text);
  }

  const timer = setInterval(pass, 30);
  window.showOriginal = () => {
    clearInterval(timer);
    for (const font of document.querySelectorAll('font'))
      font.replaceWith(font.textContent.slice(1, -1));
  };
};
