import type { TableView } from '../../wire.gen';

/** The host has said that this match doesn't count. An older solo save has no such setting. */
export function isJustForFun({ settings }: Pick<TableView, 'settings'>): boolean {
  return settings.counts === false;
}
