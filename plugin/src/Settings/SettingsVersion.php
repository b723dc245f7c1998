<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Settings;

/** The settings as one save left them. */
class SettingsVersion {
	/** @param array<string,mixed> $values Every setting */
	public function __construct(
		public readonly int $id,
		public readonly string $timestamp,
		public readonly int $userId,
		public readonly string $reason,
		public readonly array $values
	) {
	}
}
