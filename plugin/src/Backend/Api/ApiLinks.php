<?php

declare( strict_types = 1 );

namespace MediaWiki\Extension\DejaWiki\Backend\Api;

use MediaWiki\Api\ApiMain;
use MediaWiki\Extension\DejaWiki\Events\Announcer;
use MediaWiki\Extension\DejaWiki\Service\ServiceClient;
use MediaWiki\Extension\DejaWiki\Service\ServiceException;
use MediaWiki\Extension\DejaWiki\Settings\SettingsStore;
use MediaWiki\Registration\ExtensionRegistry;
use Wikimedia\ParamValidator\ParamValidator;

/** The links of the chain that only the wiki can test, for `dejawiki doctor`. */
class ApiLinks extends BackendModule {
	public function __construct(
		ApiMain $main,
		string $name,
		private readonly SettingsStore $settings,
		private readonly ServiceClient $service,
		private readonly Announcer $announcer
	) {
		parent::__construct( $main, $name );
	}

	protected function answer( array $params ): array {
		return [
			'version' => ExtensionRegistry::getInstance()->getAllThings()['DejaWiki']['version'],
			'installed' => $this->settings->isInstalled(),
			'mode' => $this->settings->get()->mode()->value,
			'service_error' => $this->serviceError(),
			'announces' => $this->announcer->isOn(),
			'redis_error' => $this->announcer->probe( $params['mark'] ),
		];
	}

	private function serviceError(): ?string {
		try {
			$this->service->status();
			return null;
		} catch ( ServiceException $failure ) {
			return $failure->getMessage();
		}
	}

	protected function getAllowedParams(): array {
		return [ 'mark' => [ ParamValidator::PARAM_REQUIRED => true ] ];
	}
}
