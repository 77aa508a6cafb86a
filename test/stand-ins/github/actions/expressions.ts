import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';
import { mapValues } from '../schemas/description.ts';

/** `status` holds the answers of `success()`, `failure()` and `cancelled()`, where those may be called. */
function evaluate(source, contexts, status) {
  const functions = Object.entries(status ? { ...status, always: true } : {}).map(([name, answer]) => ({
    name,
    minArgs: 0,
    maxArgs: 0,
    call: () => new data.BooleanData(answer),
  }));
  const expression = new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), functions).parse();
  const values = JSON.parse(JSON.stringify(contexts), data.reviver);
  return new Evaluator(expression, values, new Map(functions.map((f) => [f.name, f]))).evaluate();
}

export const interpolate = (template, contexts) =>
  String(template ?? '').replace(/\$\{\{(.*?)\}\}/gs, (_, source) => evaluate(source, contexts).coerceString());

export const interpolateAll = (templates, contexts) =>
  mapValues(templates ?? {}, (template) => interpolate(template, contexts));

/** An `if` that calls no status function also needs `success()`. */
export function holds(condition, contexts, status) {
  const source = String(condition ?? true).replace(/^\s*\$\{\{(.*)\}\}\s*$/s, '$1');
  const namesStatus = /\b(always|success|failure|cancelled)\(/i.test(source);
  return truthy(evaluate(namesStatus ? source : `success() && (${source})`, contexts, status));
}
