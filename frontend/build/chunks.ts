// Left alone, the bundler makes dozens of tiny files of what screens share, and those gzip badly.
// Each group takes the named modules with all that they import, less what an earlier group took.
const GROUPS = {
  shell: /node_modules\/svelte\/|styles\/base\.css$|src\/(App|ui\/Icon)\.svelte$|identity\.svelte/,
  frame: /src\/table\/((Frame|SeatBadge)\.svelte|roles\.ts)$|src\/net\/id\.ts$/,
  rest: /src\/net\/(rest|tokens)\.ts$|src\/pages\/TablePage\.svelte$/,
  socket: /src\/pages\/Connected\.svelte$|src\/table\/links\.svelte\.ts$/,
  lobby: /src\/(pages\/Joined|table\/lobby\/Lobby)\.svelte$/,
  show: /src\/table\/presenter\.svelte\.ts$/,
  boxes: /src\/games\/wuerfle\/(boxes|variants)\.ts$|src\/lib\/versioned\.ts$/,
  dice: /src\/games\/wuerfle\/(Play\.svelte|twin\/bots\.ts)$/,
  record: /src\/record\/(count\.ts|Figures\.svelte)$/,
};

export const CHUNKS = Object.entries(GROUPS).map(([name, test]) => ({ name, test }));
