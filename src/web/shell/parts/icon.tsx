import type { Icon as StepPicture } from "#types";

/** One of the library's sprites. */
export function Sprite({ id }: { id: string }) {
  return <svg aria-hidden="true"><use href={`#${id}`} /></svg>;
}

/** One of the icons of `page.html`. */
export function Icon({ name }: { name: string }) {
  return <Sprite id={`i-${name}`} />;
}

/** A pair, or a drop of nuisance. */
export function Step({ sprites, name, count }: StepPicture) {
  return (
    <span class="step" role="img" aria-label={name}>
      {sprites.map(id => <Sprite id={id} />)}
      {count !== null && `×${count}`}
    </span>
  );
}
