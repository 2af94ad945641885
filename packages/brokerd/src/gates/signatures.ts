import { createPublicKey, verify } from "node:crypto";
import {
  approvalStatement,
  BoxError,
  type Gate,
  KEY_PREFIX,
  type ReviewMessage,
  type Signable,
  type Signature,
} from "@boxmaker/bxcore";
import type { LiveRequest } from "../ledger/request-book.ts";
import { mayCount, quorumsAt } from "./quorum.ts";

/** The gates at which a yes counts, and its signatures that do. Throws, and counts nothing, if any is wrong. */
export function countYes(
  request: LiveRequest,
  shown: Signable,
  review: ReviewMessage,
): { gates: Gate[]; signatures: Signature[] } {
  const { opened, approved } = request;
  const given = review.signatures ?? [];
  for (const signature of given) check(request, shown, signature);

  const signers = { own: [...request.signers.own], taint: [...request.signers.taint] };
  const signatures: Signature[] = [];
  // The own gate comes first, so that someone who signs both at once counts there.
  const open = opened.gates.filter((gate) => review.gates.includes(gate) && !approved.includes(gate));
  for (const signature of open.flatMap((gate) => given.filter((one) => one.gate === gate))) {
    const { gate, approver } = signature;
    if (signers[gate].includes(approver) || !mayCount(opened, gate, approver, signers)) continue;
    signers[gate].push(approver);
    signatures.push(signature);
  }

  const gates = open.filter(
    (gate) => quorumsAt(opened, gate).length === 0 || signatures.some((one) => one.gate === gate),
  );
  if (gates.length > 0) return { gates, signatures };
  if (open.length === 0) throw new BoxError("stale_review", "that gate has been passed already");
  const names = new Set(
    open
      .flatMap((gate) => quorumsAt(opened, gate))
      .flatMap(({ gate, of }) =>
        of
          .map(({ name }) => name)
          .filter((name) => !signers[gate].includes(name) && mayCount(opened, gate, name, signers)),
      ),
  );
  const counted = given[0] ? `${given[0].approver} has been counted on this request already; ` : "";
  throw new BoxError(
    "signature_required",
    `${counted}it needs a signature from one of: ${[...names].join(", ")}`,
  );
}

function check({ opened }: LiveRequest, shown: Signable, { gate, approver, signature }: Signature): void {
  const key = quorumsAt(opened, gate)
    .flatMap(({ of }) => of)
    .find(({ name }) => name === approver)?.key;
  if (key === undefined)
    throw new BoxError("signature_invalid", `${approver} is not an approver of the ${gate} gate`);
  const publicKey = createPublicKey({
    format: "jwk",
    key: { kty: "OKP", crv: "Ed25519", x: key.slice(KEY_PREFIX.length) },
  });
  if (
    !verify(
      null,
      Buffer.from(approvalStatement(shown, gate, approver)),
      publicKey,
      Buffer.from(signature, "base64url"),
    )
  ) {
    throw new BoxError(
      "signature_invalid",
      `the signature is not ${approver}'s for this call, gate, version and machine`,
    );
  }
}
