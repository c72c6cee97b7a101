<script lang="ts">
  // Said before someone joins, in a browser that will forget that they have.
  import { copyFrom } from '../../../lib/copy';
  import { texts } from '../../../lib/language.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { toast } from '../../../ui/toast.svelte';

  let { ownerLink }: { ownerLink: string | null } = $props();

  const t = texts({
    en: {
      text: 'This browser stores nothing for this site, so you may lose your place when you reload or close the page.',
      allow: 'Allow the site’s cookies and data to keep it.',
      keep: 'Keep this link, and keep it to yourself: it makes the table yours again.',
      link: 'Your owner’s link',
      copy: 'Copy your owner’s link',
      copied: 'Link copied.',
      notCopied: 'The link is selected, so you can copy it yourself.',
    },
    de: {
      text: 'Dieser Browser speichert nichts für diese Seite. Lädst du sie neu oder schließt sie, kann dein Platz weg sein.',
      allow: 'Erlaub ihr Cookies und Daten, dann bleibt er dir.',
      keep: 'Heb diesen Link auf und behalt ihn für dich: Mit ihm gehört der Tisch wieder dir.',
      link: 'Dein Besitz-Link',
      copy: 'Besitz-Link kopieren',
      copied: 'Link kopiert.',
      notCopied: 'Der Link ist markiert, du kannst ihn selbst kopieren.',
    },
  });
  let field = $state<HTMLInputElement>();

  async function copy(): Promise<void> {
    if (field) toast((await copyFrom(field)) ? t.copied : t.notCopied);
  }
</script>

<div role="note">
  <p>{t.text} {ownerLink ? t.keep : t.allow}</p>
  {#if ownerLink}
    <input class="text-field" bind:this={field} value={ownerLink} readonly aria-label={t.link} />
    <button class="icon-button" aria-label={t.copy} title={t.copy} onclick={copy}>
      <Icon name="copy" size={20} />
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    margin-bottom: 20px;
    padding: 12px;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    font-size: 0.875rem;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
