<script lang="ts">
  // The speaker shows how things are, and the words say what a tap does.
  import { texts } from '../../lib/language.svelte';
  import Icon from '../Icon.svelte';
  import { mute } from './mute.svelte';
  import { play, silence } from './output';
  import { chime } from './synth';

  let { class: classes = 'button quiet' }: { class?: string } = $props();

  const t = texts({
    en: { mute: 'Mute', unmute: 'Unmute' },
    de: { mute: 'Stummschalten', unmute: 'Ton einschalten' },
  });

  function toggle(): void {
    mute.on = !mute.on;
    if (mute.on) silence();
    else play(chime(880, 0.12, 0.4));
  }
</script>

<button class={classes} onclick={toggle}>
  <Icon name={mute.on ? 'muted' : 'speaker'} size={20} />{mute.on ? t.unmute : t.mute}
</button>
