<script lang="ts">
  // Names the other language in that language, for those who can't read this one.
  import { language } from '../lib/language.svelte';
  import Icon from './Icon.svelte';

  let { class: classes = 'button quiet' }: { class?: string } = $props();
  const other = $derived(language.current === 'en' ? 'de' : 'en');
</script>

<button class={classes} lang={other} onclick={() => (language.current = other)}>
  <Icon name="globe" size={20} />{other === 'de' ? 'Deutsch' : 'English'}
</button>
