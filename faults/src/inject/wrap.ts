type Around = (perform: (...instead: unknown[]) => never, ...args: never[]) => unknown;

/** Replaces a function. `perform` calls the real one, with the same arguments unless it is given others. */
export function wrap<Owner extends object>(owner: Owner, name: keyof Owner, around: Around): void {
  const real = owner[name] as (...args: unknown[]) => never;
  Object.assign(owner, {
    [name](this: unknown, ...args: never[]): unknown {
      return around((...instead) => real.apply(this, instead.length > 0 ? instead : args), ...args);
    },
  });
}
