<script lang="ts">
  import { copyFrom } from '../../lib/copy';
  import { ownerLink } from '../../net/tokens';
  import Icon from '../../ui/Icon.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { t } from './texts';

  let { code }: { code: string } = $props();

  const url = $derived(ownerLink(code));
  let field = $state<HTMLInputElement>();

  async function copy(): Promise<void> {
    if (field) toast((await copyFrom(field)) ? t.copied : t.notCopied);
  }
</script>

<p class="aside">{url ? t.linkText : t.noLink}</p>
{#if url}
  <div>
    <input class="text-field" bind:this={field} value={url} readonly aria-label={t.link} />
    <button class="icon-button" aria-label={t.copy} title={t.copy} onclick={copy}>
      <Icon name="copy" size={20} />
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  /* The screen may be shared. */
  input {
    -webkit-text-security: disc;
  }
</style>
