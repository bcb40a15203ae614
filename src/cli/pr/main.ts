#!/usr/bin/env node
import { launch } from "../launch";
import { tuneForShortRun } from "../tuning";
import { prCommand } from "./command";

tuneForShortRun();
launch(prCommand);
