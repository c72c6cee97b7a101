/** Height in px of the row that the dice fold into. */
export const STRIP_HEIGHT = 84;
