import type { Design } from "./design";
import type { Edit } from "./history";

export interface PanelProps {
  design: Design;
  edit: Edit;
}
