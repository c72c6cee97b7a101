// Runs before the page's own scripts. WebKit's driver shows neither the console nor the socket, so
// this notes both. The notes are kept in the session's storage across a reload.
(() => {
  const notes = JSON.parse(sessionStorage.getItem('notes') ?? '[]');
  sessionStorage.removeItem('notes');
  addEventListener('pagehide', () => sessionStorage.setItem('notes', JSON.stringify(notes)));
  window.takeNotes = () => notes.splice(0);
  window.noteLanding = (faces) => notes.push(['landings', faces]);

  const noteError = (text) => notes.push(['errors', String(text)]);
  const failure = ({ message, target }) => message ?? `Cannot load ${target.src ?? target.href}`;
  addEventListener('error', (event) => noteError(failure(event)), { capture: true });
  addEventListener('unhandledrejection', ({ reason }) => noteError(reason));
  addEventListener('securitypolicyviolation', (event) =>
    noteError(`${event.violatedDirective} refused ${event.blockedURI}`),
  );
  const logError = console.error;
  console.error = (...parts) => {
    noteError(parts.join(' '));
    logError(...parts);
  };

  window.WebSocket = class extends WebSocket {
    constructor(...options) {
      super(...options);
      this.addEventListener('message', ({ data }) => {
        notes.push(['frames', btoa(String.fromCharCode(...new Uint8Array(data)))]);
      });
    }
  };
})();
