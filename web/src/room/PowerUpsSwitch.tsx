import { ITEMS } from "../api/items";
import { ItemIcon } from "../items/ItemIcon";
import { itemsText } from "../text/items";
import { Switch } from "../ui/fields";

export function PowerUpsSwitch({ checked, onChange }: { checked?: boolean; onChange: (checked: boolean) => void }) {
  return (
    <div className="power-switch">
      <Switch label={itemsText.title} hint={itemsText.switchHint} checked={checked ?? false} onChange={onChange} />
      {ITEMS.map((item) => (
        <ItemIcon key={item} sign={item} />
      ))}
    </div>
  );
}
