// No event goes unsaid by oversight: a list of event texts that lacks one does not compile.

/** Why nobody needs to be told, such as what shows it instead. */
interface Silent {
  silent: string;
}

/** For each type of `Event`: its words, or null for some readers; or why it has none. */
export type EventTexts<Event extends { type: string }, Context> = {
  [Type in Event['type']]:
    Silent | ((event: Extract<Event, { type: Type }>, context: Context) => string | null);
};

/** Null also for an event that is not on the list: another part's, or a newer server's. */
export function wordsFor<Event extends { type: string }, Context>(
  texts: EventTexts<Event, Context>,
  event: { type: string },
  context: Context,
): string | null {
  const text = texts[event.type as Event['type']];
  return typeof text === 'function' ? text(event as never, context) : null;
}
