// Finds the article in a page: the blocks that read as prose, outside menus and asides.
import { webUrl } from '../lib/address.ts';
import { countTokens, oneLine } from '../lib/text.ts';
import { decode, type Source } from './charset.ts';
import { attribute, tokens } from './markup.ts';

export interface Article {
  title: string;
  /** Paragraphs, with a blank line between them. */
  text: string;
  links: string[];
}

const BLOCKS = /^(?:p|div|li|h[1-6]|td|tr|pre|blockquote|section|article|main|body|title|br)$/;
const FURNITURE = /^(?:nav|aside|footer|noscript|select|button|template)$/;

/** A block shorter than a dozen words, or half made of links, is taken for a menu or a caption. */
const MIN_TOKENS = 20;
const MAX_LINK_SHARE = 0.5;

export function extractArticle(bytes: Uint8Array, { url, contentType }: Source): Article {
  const paragraphs: string[] = [];
  const links = new Set<string>();
  const emptyBlock = () => ({ text: '', linked: 0, links: [] as string[] });
  let block = emptyBlock();
  let title = '';
  let furnitureDepth = 0;
  let inLink = false;

  function endBlock(endedBy: string) {
    const text = oneLine(block.text);
    if (endedBy === 'title') {
      title ||= text;
    } else if (
      countTokens(text) >= MIN_TOKENS &&
      block.linked < block.text.length * MAX_LINK_SHARE
    ) {
      paragraphs.push(text);
      for (const link of block.links) links.add(link);
    }
    block = emptyBlock();
  }

  for (const token of tokens(decode(bytes, contentType))) {
    if (token.kind === 'text') {
      if (furnitureDepth > 0) continue;
      block.text += token.text;
      if (inLink) block.linked += token.text.length;
    } else if (FURNITURE.test(token.name)) {
      furnitureDepth = Math.max(0, furnitureDepth + (token.kind === 'open' ? 1 : -1));
    } else if (BLOCKS.test(token.name)) {
      endBlock(token.name);
    } else if (token.name === 'a') {
      const href = attribute(token.attributes, 'href');
      const link = href && furnitureDepth === 0 ? webUrl(href, url) : undefined;
      if (link) block.links.push(link.href);
      inLink = href !== undefined;
    }
  }
  endBlock('');

  return { title, text: paragraphs.join('\n\n'), links: [...links] };
}
