import { useLoaded } from "./useLoaded";

/** The blank margin, in modules, that the standard asks for. */
const QUIET_ZONE = 4;

async function draw(address: string): Promise<{ size: number; outline: string }> {
  const { encode } = await import("uqr");
  const { size, data } = encode(address, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, outline: squares.join("") };
}

/** A page of this site, for a phone's camera. It is dark on white in both themes, as scanners expect. */
export function QrCode({ label, path }: { label: string; path: string }) {
  const { value, error } = useLoaded(() => draw(location.origin + path), [path]);
  if (error) return null;
  const size = value?.size ?? 1;
  return (
    <svg className="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={value?.outline} />
    </svg>
  );
}
