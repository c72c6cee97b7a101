import { address } from '../../lib/router.svelte';
import { fetchLinks } from '../../net/rest';
import type { Links } from '../../wire.gen';

const RETRY_MS = 3000;

export interface TableLinks {
  readonly url: string;
  readonly screenUrl: string;
  /** Null until the server has answered, so that the picture never fails to load. */
  readonly qr: string | null;
  readonly localOnly: boolean;
}

/** The addresses that others can reach, which the server knows; the page's own may be localhost. */
export function tableLinks(code: () => string, version: () => unknown = () => null): TableLinks {
  const current = $derived(code());
  const known = $derived(version());
  let links = $state.raw<Links | null>(null);

  $effect(() => {
    void known;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    async function ask(): Promise<void> {
      links = (await fetchLinks(current)).value;
      if (!links && wanted) timer = setTimeout(ask, RETRY_MS);
    }
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  return {
    get url() {
      return links?.url ?? address(current);
    },
    get screenUrl() {
      return links?.screen_url ?? address(`${current}/screen`);
    },
    get qr() {
      return links && address(`api/tables/${current}/qr.svg`);
    },
    get localOnly() {
      return links?.local_only ?? false;
    },
  };
}

/** An address as someone would type it. */
export function typed(url: string): string {
  return url.replace(/^https?:\/\//, '');
}
