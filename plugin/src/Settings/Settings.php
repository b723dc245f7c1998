<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Settings;

use MediaWiki\Extension\DejaWiki\Cases\Action;
use MediaWiki\Extension\DejaWiki\Queue\Moderation;
use MediaWiki\Permissions\Authority;

/** The settings in force, and the policies that carry them to the backend. */
class Settings {
	/** @param array<string,mixed> $values Every setting, as SettingsSchema describes them */
	public function __construct(
		public readonly int $version,
		public readonly array $values,
		private readonly RuleStore $rules
	) {
	}

	public function mode(): Mode {
		return Mode::from( $this->values['mode'] );
	}

	public function isOn(): bool {
		return $this->mode() !== Mode::Off;
	}

	public function showsHintsTo( Authority $viewer ): bool {
		return match ( $this->mode() ) {
			Mode::Everyone => true,
			Mode::Moderators => $viewer->isAllowed( Moderation::RIGHT ),
			Mode::Silent, Mode::Off => false,
		};
	}

	public function checksNamespace( int $namespace ): bool {
		return $namespace >= 0 && !in_array( $namespace, $this->values['excludedNamespaces'], true );
	}

	public function checksPage( int $namespace, int $pageId ): bool {
		return $this->checksNamespace( $namespace ) && !in_array( $pageId, $this->values['excludedPages'], true );
	}

	/** @param int|null $namespace Null, here and below, for a namespace that has no threshold of its own */
	public function hintThreshold( ?int $namespace ): float {
		return $this->values['namespaceHintThresholds'][$namespace ?? ''] ?? $this->values['hintThreshold'];
	}

	public function queueThreshold( ?int $namespace ): float {
		return $this->values['namespaceQueueThresholds'][$namespace ?? ''] ?? $this->values['queueThreshold'];
	}

	public function keepThreshold( ?int $namespace ): float {
		return min( $this->values['keepThreshold'], $this->queueThreshold( $namespace ) );
	}

	public function floodLimit(): int {
		return $this->values['floodLimit'];
	}

	/** @return array<string,mixed> The `policy` for a draft */
	public function hintPolicy( int $namespace ): array {
		return $this->policy( $this->hintThreshold( $namespace ), $this->values['minWords'] );
	}

	/**
	 * The `policy` for a saved edit. It asks for more than opens a case, so that a lower threshold can be previewed.
	 *
	 * @return array<string,mixed>
	 */
	public function queuePolicy( int $namespace ): array {
		return $this->policy( $this->keepThreshold( $namespace ), $this->values['queueMinWords'] );
	}

	/** @return array<string,mixed> */
	private function policy( float $threshold, int $minWords ): array {
		$boilerplate = $this->values['boilerplate'];
		$families = $this->values['families'];
		foreach ( $this->rules->all() as $rule ) {
			if ( $rule->kind === Action::Family ) {
				$families[] = [ $rule->text ];
			} else {
				$boilerplate[] = $rule->text;
			}
		}
		return [
			'threshold' => $threshold,
			'min_words' => $minWords,
			'excluded_namespaces' => $this->values['excludedNamespaces'],
			'excluded_pages' => $this->values['excludedPages'],
			'boilerplate' => $boilerplate,
			'families' => $families,
			'code' => $this->values['code'],
			'model' => $this->values['model'],
		];
	}
}
