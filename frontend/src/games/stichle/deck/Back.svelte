<!-- The back of every card. It fills its box, which should be 5:7. -->
<svg viewBox="0 0 100 140" aria-hidden="true" style="display:block;width:100%;height:100%">
  <rect width="100" height="140" rx="7" fill="#f7f0df" />
  <rect x="4" y="4" width="92" height="132" rx="4" fill="#1c2f6e" />
</svg>
