import { distance } from 'fastest-levenshtein';

/** The known word that is closest to `word`, and whether it is close enough to be a slip of the hand. */
export function nearest(word: string, known: readonly string[]): { word: string; slip: boolean } {
  const typed = word.toLowerCase().slice(0, 40);
  const exact = known.find((other) => other.toLowerCase() === typed);
  if (exact) return { word: exact, slip: true };
  const letters = (text: string): string => [...text].sort().join('');
  // Swapped letters are the commonest slip, and plain edit distance counts them twice.
  const gap = (other: string): number => Math.min(distance(typed, other), letters(typed) === letters(other) ? 1 : 99);
  const best = known.reduce((a, b) => (gap(b.toLowerCase()) < gap(a.toLowerCase()) ? b : a));
  // Any three-letter word is one step from many others, as "add" is from "tdd".
  const slip =
    best.length > 3 ? gap(best.toLowerCase()) <= (best.length > 5 ? 2 : 1) : letters(typed) === letters(best);
  return { word: best, slip };
}
