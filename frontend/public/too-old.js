// Tells a browser below build/floor.js that it is too old. In ES5, so that any of them can read it.
(function () {
  // Chrome 100 and Safari 15.4 brought the first, Firefox 104 the second.
  if (window.AbortSignal && AbortSignal.prototype.throwIfAborted && [].findLast) return;

  var texts = {
    en: [
      'This browser is too old for Tischle',
      'Update it, or open this link on another device. Tischle needs Safari 15.4 (iOS 15.4), Chrome 100 or Firefox 104, or a newer one.',
    ],
    de: [
      'Dieser Browser ist zu alt für Tischle',
      'Aktualisier ihn, oder öffne diesen Link auf einem anderen Gerät. Tischle braucht mindestens Safari 15.4 (iOS 15.4), Chrome 100 oder Firefox 104.',
    ],
  };
  var notice = document.createElement('main');
  notice.id = 'too-old';
  notice.style.cssText =
    'display:block;max-width:30em;margin:2em auto;padding:1px 24px 24px;' +
    'background:#0f141d;color:#f3ecdc;font:18px/1.4 sans-serif';

  function add(tag, language, text, style) {
    var element = notice.appendChild(document.createElement(tag));
    element.lang = language;
    element.textContent = text;
    element.style.cssText = style;
  }

  (/^de/.test(navigator.language) ? ['de', 'en'] : ['en', 'de']).forEach(function (language) {
    add('h1', language, texts[language][0], 'margin:1.4em 0 0.4em;font-size:1.3em');
    add('p', language, texts[language][1], 'margin:0');
  });
  document.body.appendChild(notice);
})();
