import type { Link } from '../../net/link';
import type { Rated } from '../../wire.gen';
import { fetched } from '../people/members/fetched.svelte';
import { fetchFame } from './fetch';

export interface Crowned {
  season: number;
  champions: Rated[];
}

/** The last season's champions, until the new one's first match begins. Call it in a component. */
export function justCrowned(link: () => Link): () => Crowned | null {
  const { code, season, season_matches, phase, revision } = $derived(link().state.table);
  const fresh = $derived(season > 1 && !season_matches && phase !== 'playing');
  const answer = fetched(
    () => `${fresh} ${season} ${revision} ${link().online}`,
    () => (fresh && link().online ? fetchFame(code) : undefined),
  );
  const champions = $derived(
    (answer()?.value?.champions ?? []).flatMap((it) => (it.season === season - 1 ? it.player : [])),
  );
  return () => (fresh && champions.length ? { season: season - 1, champions } : null);
}
