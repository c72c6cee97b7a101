// The installed iPhone app shows a download as a preview with no way back. So there, every
// `<a download>` of the page hands its file to the share sheet, which offers "Save to Files".
import { deadline } from '../lib/deadline';
import { texts } from '../lib/language.svelte';
import { toast } from '../ui/toast.svelte';

const PATIENCE_MS = 30_000;

const t = texts({
  en: {
    again: 'The file is ready. Tap again to save it.',
    failed: 'The file didn’t load. Try again in a moment.',
    inSafari: 'This app can’t save files. Open the table in Safari for that.',
  },
  de: {
    again: 'Die Datei ist da. Tipp noch einmal, um sie zu sichern.',
    failed: 'Die Datei hat nicht geladen. Versuch es gleich noch einmal.',
    inSafari: 'Diese App kann keine Dateien sichern. Öffne den Tisch dafür in Safari.',
  },
});

/** Files that came too late for their tap: WebKit shares only shortly after one. */
const waiting = new WeakMap<HTMLAnchorElement, { href: string; file: File }>();

async function fetchFile({ href, download }: HTMLAnchorElement): Promise<File> {
  const answer = await fetch(href, { signal: deadline(PATIENCE_MS) });
  if (!answer.ok) throw new Error(answer.statusText);
  const given = /filename="(.+?)"/.exec(answer.headers.get('Content-Disposition') ?? '')?.[1];
  const blob = await answer.blob();
  return new File([blob], given || download || 'tischle', { type: blob.type.split(';')[0] });
}

async function share(link: HTMLAnchorElement): Promise<void> {
  const { href } = link;
  const ready = waiting.get(link);
  waiting.delete(link);
  const file = ready?.href === href ? ready.file : await fetchFile(link).catch(() => null);
  if (!file) return toast(t.failed);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const { name } = error as Error;
    if (name === 'NotAllowedError') {
      waiting.set(link, { href, file });
      toast(t.again);
    } else if (name !== 'AbortError') toast(t.inSafari);
  }
}

export function shareDownloads(): void {
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[download]');
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    // Plain http has no share sheet.
    if (!navigator.share) return toast(t.inSafari);
    if (link.getAttribute('aria-busy')) return;
    link.setAttribute('aria-busy', 'true');
    void share(link).finally(() => link.removeAttribute('aria-busy'));
  });
}
