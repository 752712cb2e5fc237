import { tournamentText as text } from "../text/tournament";
import { Icon, type IconName } from "../ui/Icon";

export const pagesFor = (total: number, perPage: number) => Math.max(1, Math.ceil(total / perPage));

/** Pages count from 0. */
export function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn: (page: number) => void }) {
  if (pages === 1) return null;
  const turner = (name: IconName & keyof typeof text.turnTo, target: number) => {
    const possible = target !== page && target >= 0 && target < pages;
    return (
      <button
        className="button"
        aria-label={text.turnTo[name]}
        aria-disabled={!possible}
        onClick={() => possible && onTurn(target)}
      >
        <Icon name={name} />
      </button>
    );
  };
  return (
    <div className="pager">
      {turner("first", 0)}
      {turner("previous", page - 1)}
      <span role="status">{text.page(page + 1, pages)}</span>
      {turner("next", page + 1)}
      {turner("last", pages - 1)}
    </div>
  );
}
