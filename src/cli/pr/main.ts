#!/usr/bin/env node
import { launch } from "../launch";
import { prCommand } from "./command";

launch(prCommand);
