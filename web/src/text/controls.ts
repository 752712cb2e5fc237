import { messages } from "../i18n/messages";
import type en from "../locales/en/controls.json";

const t = messages<typeof en>("controls");

export const controlsText = {
  mute: t("mute"),
  where: t("where"),
  ahead: t("ahead"),
  keys: t("keys"),
  useKeys: t("useKeys"),
  useKeysHint: t("useKeysHint"),
  key: {
    roll: t("key.roll"),
    choose: t("key.choose"),
    mute: t("key.mute"),
    help: t("key.help"),
    pan: t("key.pan"),
    zoom: t("key.zoom"),
  },
  onLargeBoard: t("onLargeBoard"),
  zoomIn: t("zoomIn"),
  zoomOut: t("zoomOut"),
  follow: t("follow"),
  cameraHint: t("cameraHint"),
};
