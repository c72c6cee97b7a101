<!-- A slip of paper over the top bar. Taps pass through, and it is silent: some are secrets. -->
<script lang="ts">
  import { texts } from '../../../lib/language.svelte';
  import { rewardFor } from '../looks/looks.svelte';
  import { rewardName } from '../looks/names';
  import type { Achievement } from './achievements';

  let { achievement }: { achievement: Achievement } = $props();

  const t = texts({
    en: { earned: 'Achievement:', unlocked: 'New ·' },
    de: { earned: 'Erfolg:', unlocked: 'Neu ·' },
  });

  const rim = Array.from({ length: 32 }, (_, n) => {
    const [angle, radius] = [(n * Math.PI) / 16, n % 2 ? 17.5 : 20];
    return `${radius * Math.sin(angle)},${radius * Math.cos(angle)}`;
  }).join(' ');
</script>

<div class="slip" role="alert" data-earned={achievement.id}>
  <svg viewBox="-21 -21 42 48" aria-hidden="true">
    <path class="ribbon" d="M-7 8l-9 16 7-1 3 4 6-14 6 14 3-4 7 1-9-16z" />
    <polygon points={rim} />
    <circle r="14" />
    <path class="star" d="M0-10l2.9 6.3 6.8.8-5 4.7 1.3 6.8L0 5.2l-6 3.4 1.3-6.8-5-4.7 6.8-.8z" />
  </svg>
  <div>
    <strong><span class="visually-hidden">{t.earned} </span>{achievement.name}</strong>
    <p>{achievement.description}</p>
    <p class="reward">{t.unlocked} {rewardName(rewardFor(achievement.id))}</p>
  </div>
</div>

<style>
  .slip {
    position: fixed;
    z-index: 9;
    inset: calc(var(--safe-top) + 4px) 8px auto;
    display: flex;
    align-items: center;
    gap: 10px;
    width: fit-content;
    margin-inline: auto;
    padding: 6px 16px 6px 10px;
    border-radius: var(--radius);
    outline: 1px solid var(--gold-deep);
    outline-offset: -4px;
    background: linear-gradient(160deg, var(--paper) 40%, var(--paper-shade));
    box-shadow: var(--shadow);
    color: var(--ink);
    pointer-events: none;
    animation: drop 0.4s var(--ease);
  }
  svg {
    flex: none;
    width: 38px;
    fill: var(--gold);
    stroke: var(--gold-deep);
    stroke-linejoin: round;
    animation: stamp 0.5s 0.2s var(--ease) backwards;
  }
  .ribbon {
    fill: var(--red-ink);
    stroke: none;
  }
  .star {
    fill: var(--paper);
  }
  strong {
    display: block;
    font: 650 1rem/1.2 var(--font-title);
  }
  p {
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  .reward {
    color: var(--pen);
    font-weight: 600;
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -100%;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.8;
      rotate: -20deg;
    }
  }
</style>
