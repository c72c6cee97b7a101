<script lang="ts" module>
  // Every first screen downloads these. An icon with one use brings its own `path`.
  const PATHS = {
    check: 'M5 12.5l4.5 4.5L19 7.5',
    close: 'M6 6l12 12M18 6L6 18',
    'chevron-up': 'M6 15l6-6 6 6',
    'chevron-down': 'M6 9l6 6 6-6',
    'chevron-left': 'M15 6l-6 6 6 6',
    'chevron-right': 'M9 6l6 6-6 6',
    pencil: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
    plus: 'M12 5v14M5 12h14',
    menu: 'M4 7h16M4 12h16M4 17h16',
    copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
    share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
    shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3',
    book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
    leave: 'M10 4H5v16h5M15 8l4 4-4 4M19 12H9',
    flag: 'M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0',
    eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0',
    again: 'M20 12a8 8 0 11-3-6.2L20 8M20 3v5h-5',
    screen: 'M3 5h18v12H3zM8 21h8M12 17v4',
    lock: 'M5 11h14v10H5zM8 11V7a4 4 0 018 0v4',
    medal: 'M6 9a6 6 0 1012 0A6 6 0 106 9M9 14.5L7 22l5-3 5 3-2-7.5',
    bulb: 'M9 17c0-3-3-4-3-8a6 6 0 1112 0c0 4-3 5-3 8zM10 21h4',
    chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
    pause: 'M8 5v14M16 5v14',
    play: 'M7 4l13 8-13 8z',
    clock: 'M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3 2',
    key: 'M3 15a4 4 0 108 0 4 4 0 10-8 0M10 12l10-8M16 7.5l3 3',
    swap: 'M4 8h16l-4-4M20 16H4l4 4',
    people:
      'M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M2 20c0-7 14-7 14 0M16 4.8a3.5 3.5 0 010 6.4M19 15.5c2 1 3 2.5 3 4.5',
    phone: 'M7 3h10v18H7zM11 17h2',
    globe: 'M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name, path, size = 22 }: { name?: IconName; path?: string; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" data-sized style:--size={size} aria-hidden="true">
  <path d={name ? PATHS[name] : path} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
