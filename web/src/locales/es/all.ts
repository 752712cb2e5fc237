import first from ".";

export default {
  ...first,
  ...import.meta.glob<Record<string, string>>("./*.json", { eager: true, import: "default" }),
};
