CREATE TABLE "actions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "actions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"time" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"by" text NOT NULL,
	"action" text NOT NULL,
	"subject" text NOT NULL,
	"detail" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "decisions" (
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "decisions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"time" timestamp (3) with time zone NOT NULL,
	"machine" text NOT NULL,
	"sandbox" text NOT NULL,
	"revision" integer NOT NULL,
	"kind" text NOT NULL,
	"outcome" text NOT NULL,
	"destination" text,
	"program" text,
	"rule" text,
	"reason" text,
	CONSTRAINT "decisions_time_id_pk" PRIMARY KEY("time","id")
);
--> statement-breakpoint
CREATE TABLE "gaps" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "gaps_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"machine" text NOT NULL,
	"cause" text NOT NULL,
	"sandbox" text,
	"from" timestamp (3) with time zone NOT NULL,
	"to" timestamp (3) with time zone NOT NULL,
	"count" bigint NOT NULL,
	"exact" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "hours" (
	"hour" timestamp (3) with time zone NOT NULL,
	"machine" text NOT NULL,
	"outcome" text NOT NULL,
	"destination" text NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "hours_hour_machine_outcome_destination_pk" PRIMARY KEY("hour","machine","outcome","destination")
);
--> statement-breakpoint
CREATE TABLE "machines" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"home" text NOT NULL,
	"owner" text NOT NULL,
	"enrolled" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"revoked" timestamp (3) with time zone,
	"seen" timestamp (3) with time zone,
	"revision" integer DEFAULT 0 NOT NULL,
	"refused" jsonb,
	"head" jsonb,
	"position" jsonb,
	"alarm" jsonb
);
--> statement-breakpoint
CREATE TABLE "requests" (
	"machine" text NOT NULL,
	"id" text NOT NULL,
	"arrival" bigint GENERATED ALWAYS AS IDENTITY (sequence name "requests_arrival_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"shared" jsonb NOT NULL,
	"expires" timestamp (3) with time zone NOT NULL,
	"steps" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"closed_as" text,
	"closed" timestamp (3) with time zone,
	"successor" text,
	CONSTRAINT "requests_machine_id_pk" PRIMARY KEY("machine","id")
);
--> statement-breakpoint
CREATE TABLE "reviews" (
	"id" uuid PRIMARY KEY NOT NULL,
	"arrival" bigint GENERATED ALWAYS AS IDENTITY (sequence name "reviews_arrival_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"machine" text NOT NULL,
	"request" text NOT NULL,
	"verdict" text NOT NULL,
	"gates" jsonb NOT NULL,
	"by" text NOT NULL,
	"reason" text,
	"term" text,
	"signed" jsonb NOT NULL,
	"given" timestamp (3) with time zone NOT NULL,
	"expires" timestamp (3) with time zone NOT NULL,
	"state" text NOT NULL,
	"refusal" text
);
--> statement-breakpoint
CREATE TABLE "revisions" (
	"number" integer PRIMARY KEY NOT NULL,
	"text" text NOT NULL,
	"by" text NOT NULL,
	"published" timestamp (3) with time zone NOT NULL,
	"restores" integer,
	"signed" jsonb NOT NULL
);
--> statement-breakpoint
CREATE INDEX "decisions_machine_time_id_index" ON "decisions" USING btree ("machine","time","id");--> statement-breakpoint
CREATE INDEX "gaps_to_id_index" ON "gaps" USING btree ("to","id");--> statement-breakpoint
CREATE UNIQUE INDEX "requests_arrival_index" ON "requests" USING btree ("arrival");--> statement-breakpoint
CREATE INDEX "requests_expires_index" ON "requests" USING btree ("expires") WHERE closed_as is null;--> statement-breakpoint
CREATE INDEX "reviews_machine_request_index" ON "reviews" USING btree ("machine","request");--> statement-breakpoint
CREATE INDEX "reviews_machine_arrival_index" ON "reviews" USING btree ("machine","arrival") WHERE state = 'sent';