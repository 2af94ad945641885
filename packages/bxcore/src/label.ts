/** From least to most restricted. */
export const CLASSES = ["public", "private", "secret"] as const;
export type Class = (typeof CLASSES)[number];

/** The class limits where data may go; the flag limits what may be done without a person. */
export interface Label {
  readonly class: Class;
  readonly untrusted: boolean;
}

/** A session's label: the strictest of everything that it has read. */
export interface State {
  readonly taint: Class;
  readonly untrusted: boolean;
}

export const CLEAN: Label = { class: "public", untrusted: false };
export const STRICTEST: Label = { class: "secret", untrusted: true };

export function isAbove(one: Class, other: Class): boolean {
  return one !== other && (one === "secret" || other === "public");
}

/** The higher class, and untrusted if either is. */
export function join(one: Label, other: Label): Label {
  return {
    class: isAbove(other.class, one.class) ? other.class : one.class,
    untrusted: one.untrusted || other.untrusted,
  };
}

/** Whether reading `label` would change `state`. */
export function raises(state: State, label: Label): boolean {
  return isAbove(label.class, state.taint) || (label.untrusted && !state.untrusted);
}

export function stateOf(label: Label): State {
  return { taint: label.class, untrusted: label.untrusted };
}

export function labelOf(state: State): Label {
  return { class: state.taint, untrusted: state.untrusted };
}
