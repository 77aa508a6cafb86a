import { printable } from '../printable.ts';

/** Markup that `html` made. Any other value that is put into a page is text. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type Content = Html | string | number | null | false | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === null || content === false) return '';
  if (typeof content === 'object') return content.map(render).join('');
  return printable(String(content)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The template's own indentation is dropped, as it would be most of a long page. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part.replace(/\n\s*/g, '\n') + render(values[index] ?? null)).join(''));
}

/** A length in a chart. */
export function portion(value: number, whole: number): string {
  return `${whole > 0 ? Number(((100 * value) / whole).toFixed(2)) : 0}%`;
}
