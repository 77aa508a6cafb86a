/**
 * Zod compiles each object's schema when it first uses it, which takes longer than a short-lived process gains back.
 * Its setting is made in the place that it reads on loading, so that a command without zod need not load it.
 */
export function keepSchemasUncompiled(): void {
  Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
}
