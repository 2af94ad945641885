CREATE TABLE "meetings" (
	"pair" bigint PRIMARY KEY NOT NULL,
	"first" timestamp (3) with time zone NOT NULL,
	"last" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "meetings_mark" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"stored" bigint NOT NULL,
	"id" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "held" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "pass" text;--> statement-breakpoint
ALTER TABLE "machines" ADD COLUMN "held" boolean DEFAULT false NOT NULL;